"""Pictures, made with Pillow from the art that arcade ships."""
