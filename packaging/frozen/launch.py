"""Where the bundle starts."""

import sys
from multiprocessing import freeze_support

from osrad_desktop.cli.main import main

# An export's process is this same program, started again. It does its work here, and exits.
freeze_support()
sys.exit(main())
