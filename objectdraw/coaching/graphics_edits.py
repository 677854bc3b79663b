"""What was added or changed in a copy of Zelle's graphics.py, whatever its comments and layout."""

from __future__ import annotations

import ast
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

# The checksum of each part of version 5.0. A test prints them if they are wrong.
ORIGINAL = """
03164522 03f13703 056e033d 059e027f 069cf740 06b9b8ab 0863c7fe 093ee4f9 0a88b2e2 0ad764a8 0bbd8f4e
0bd1c0b4 0bd92398 0c7833e6 0d20a1c8 0e48532b 0eefbc51 0f51af0e 0f8b1acc 1258b157 12b25a66 14bbe9b9
14db2750 1525fd52 1759f160 17bcdc25 1a32dadf 1adc41ce 1c7e9298 1d33ef50 1e114d80 1e6f2d91 1e7fb648
1ead413f 1fa64f49 1fd46288 20ecd276 22d0923b 268bdcd7 26ddcdf1 27592e39 276c7c19 28a92eb3 29946fd4
2dbe9adc 300d322d 30c7ea0b 30cbc982 3203f352 3274105c 32ee8661 330422a7 333100b1 3353db00 33ac968e
33ba4788 342473cb 34b17120 34e215fd 37803fd9 381023b4 38a2d237 3ac83b0a 3befd0fb 3c9b4b48 3e42e796
3f49a630 3f71f0dc 4246ea64 4263818b 42972a46 444c9353 44dbf16b 4525c1c1 46f47af9 47d214d7 48825100
4984176b 4a6abc61 4bf634c4 4c0d9695 4c7412eb 4c75177b 4cbe03b9 4eb405e1 4ecc1885 4fbf5925 5030b071
50925f47 52a91078 53162ea2 54d430da 553dd522 55976faa 56be0964 58c1f0bd 59adbd5c 59b691cd 5b6be264
5e10ee45 5ea72716 62e114bf 640e035b 6447e600 657a2b04 66255f8a 666ef448 66bd6415 67b4b904 6804d21a
697fd24f 69d35b23 6d27704f 6ec55106 6f61be1d 6f84eef6 71038a27 725016df 7289d4aa 72cf0ae1 733b5951
736397f3 7511eea7 77275aa3 78f35135 7a8c7abb 7bb21c7b 7dd62f14 7e77d538 7f2f933e 80035809 82e87281
832ca29c 8341c822 8347cf45 8465d6ab 854a4f7b 86db17cf 88d89908 8abfeb35 8afafd04 8b37cb1f 8c8c6c6c
8cff25bf 912563d9 91f43102 9226256b 93abd253 958101d3 9608a62d 969f149e 972b8249 981d46ab 987f17a2
9938cc13 9ba5f7cf 9c14dc70 9d56f9f5 9e208df4 9eb05e76 a0c794a4 a1d1622b a33355a4 a342df9f a36a9c08
a41b0372 a4c495fa a6a75c90 a70c5271 a750800d a890e1c4 a91a5f08 ae5e6ff3 b144cf34 b202875d b337ae3f
b3cf157f b71e2eee b770a305 b776491a ba10e5a6 badcae51 bb931474 bdeb58e6 bfdf734d c4173c82 c64d411b
c9d8d6f7 cb6b81bf cdf9d6af cf704a51 d0bf9b3e d135cfac d1d05ad4 d1f94da1 d3148a90 d3248188 d406c89a
d46937d7 d4e7845c d770f1a6 da1b31e9 dacb5ddf dc74364e dd82d74f deb4b733 dec538eb dfe2e5fe e01d0c00
e1284ee0 e163dc8b e17edd4d e18e9910 e1e8c30c e3a3c530 e517b932 e7065bab e715900a e8f54c89 ecacf203
ee6970b5 ee6fc6ca eea46917 eec07f40 f1ec6a2c f28ded06 f2e371c3 f32005d4 f371baf7 f452c466 f4fcc9dc
f9e2b1ee fa7a5da3 facbf234 fb61153e fbaa9072 fbc7c1cb ff9df035
"""


class Definition(NamedTuple):
    """Something that a copy defines. What a function returns is a part of its own."""

    owner: str  # A class, or "".
    name: str
    code: str = ""
    is_result: bool = False

    def __str__(self) -> str:
        return f"{self.owner}.{self.name}".lstrip(".")

    def checksum(self) -> str:
        return f"{zlib.crc32(ascii(tuple(self)).encode()):08x}"


def tree_of(path: str | Path) -> ast.Module:
    """A file's syntax tree, which is empty if it cannot be read."""
    try:
        return ast.parse(Path(path).read_bytes())
    except (OSError, SyntaxError, ValueError, RecursionError):
        return ast.Module([], [])


def edits_in(path: str | Path) -> list[Definition]:
    return [part for part in parts_of(tree_of(path)) if part.checksum() not in ORIGINAL]


def listed(parts: list[Definition]) -> str:
    """Their names. A new class stands for all that is in it."""
    classes = {part.name for part in parts if not part.owner}
    names = list(dict.fromkeys(str(part) for part in parts if part.owner not in classes))
    return ", ".join(names[:8]) + (f" and {len(names) - 8} more" if len(names) > 8 else "")


def parts_of(block: ast.AST, owner: str = "") -> Iterator[Definition]:
    for node in ast.iter_child_nodes(block):
        match node:
            case ast.ClassDef():
                yield Definition(owner, node.name)
                yield from parts_of(node, node.name)
            case ast.FunctionDef():
                yield Definition(owner, node.name, _code_of(node))
                inside = list(ast.walk(node))
                if results := [x.value for x in inside if isinstance(x, ast.Return) and x.value]:
                    yield Definition(owner, node.name, _code_of(results), is_result=True)
                for each in inside:
                    match each:
                        case ast.Attribute(ast.Name("self"), name, ast.Store()):
                            yield Definition(owner, name)
            case ast.alias() if node.name != "*":
                yield Definition(owner, node.asname or node.name.partition(".")[0])
            case ast.Name(name, ast.Store()):
                yield Definition(owner, name)
            case _:
                yield from parts_of(node, owner)


def _code_of(node: object) -> str:
    """Like ast.dump, but without docstrings or returns, and the same on every version of Python."""
    match node:
        case ast.Expr(ast.Constant()) | ast.Return() | None | []:
            return ""
        case list():
            return "".join(map(_code_of, node))
        case ast.AST():
            return f"{type(node).__name__}({_code_of([x for _, x in ast.iter_fields(node)])})"
    return repr(node)
