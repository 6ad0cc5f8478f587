"""What is drawn over a world: the HUD, toasts and menus."""
