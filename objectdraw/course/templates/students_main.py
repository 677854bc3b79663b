"""python -m objectdraw"""

from objectdraw.checking.handout.commands import main

raise SystemExit(main())
