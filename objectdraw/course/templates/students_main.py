"""python -m objectdraw"""

from objectdraw.checking.commands import main

raise SystemExit(main())
