"""The preview of a file in unfamiliar symbols, where its reading is changed and accepted."""
