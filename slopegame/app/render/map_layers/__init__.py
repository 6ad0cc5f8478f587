"""Drawing the layers that a map brought with it, as its editor shows them."""
