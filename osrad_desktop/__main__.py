import sys

from osrad_desktop.cli.main import main

sys.exit(main())
