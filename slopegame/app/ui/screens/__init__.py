"""The menus: what each offers, and how it looks."""
