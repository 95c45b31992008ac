"""Parts that several scenes are made of. A scene holds them, and does not inherit from them."""
