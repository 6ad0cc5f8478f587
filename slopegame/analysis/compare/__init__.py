"""All the controllers over the same courses, measured."""
