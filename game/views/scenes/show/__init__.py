"""The AI demo."""
