"""The art of the looks, with Pillow alone. The window and the pictures for slides both draw from it."""
