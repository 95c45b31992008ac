"""Which system the game is on. Read it as `host.IS_MAC`, so that a test can stand in for another system."""

import sys

IS_MAC = sys.platform == "darwin"
