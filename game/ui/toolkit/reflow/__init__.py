"""Text at twice the size: what a scene draws is set out again, as one page that scrolls."""
