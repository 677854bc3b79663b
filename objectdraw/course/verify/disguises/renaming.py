"""The disguise that gives a new name to everything that a student is free to name."""

from __future__ import annotations

import ast
import builtins
import collections
import enum
import keyword
import re
import tokenize
from collections.abc import Iterable, Iterator

import objectdraw
import objectdraw.graphics
from objectdraw.checking.folders import Files
from objectdraw.course.authoring.edits import Edit, ParsedFile
from objectdraw.course.verify.variants import DEFINITIONS

_WORD = re.compile(r"[^\W\d]\w*")
_CODE_IN_PROSE = re.compile(r"```.*?```|`[^`]+`|^(?:    |\t)[^\n]*|\w+_\w+|\w+\(", re.S | re.M)


def renamed(model: Files, submitted: list[str], skeleton: Files, handout: str) -> Files:
    """The solution, with no name of its own left but those in the skeleton or the handout."""
    sources = [ParsedFile(model[name].decode(), name) for name in submitted]
    handed_out = [
        ParsedFile(data.decode(), name) for name, data in skeleton.items() if name[-3:] == ".py"
    ]
    nodes = [node for source in sources for node in ast.walk(source.tree)]
    prose = [handout, *(source.text for source in handed_out if source.name in submitted)]
    kept = {
        *_asked_for(prose[0], _CODE_IN_PROSE),
        *(name for text in prose[1:] for name in _asked_for(text, re.compile(r"\w+_\w+|`.+?`"))),
        *(name for each in handed_out for node in ast.walk(each.tree) for name in _names(node)),
        *_not_ours_to_change(nodes),
    }
    free = dict.fromkeys(name for name in _bound(nodes) if name not in kept)
    new = {name: _in_the_style_of(name, number) for number, name in enumerate(free, start=1)}
    return model | {each.name: each.edited(_edits(each, new)).encode() for each in sources if new}


def _asked_for(text: str, code: re.Pattern[str]) -> list[str]:
    return _WORD.findall(re.sub(r"\w+\.py\b", "", " ".join(code.findall(text))))


def _names(node: ast.AST) -> Iterator[str]:
    for field in ("id", "attr", "arg", "name", "asname"):
        if isinstance(name := getattr(node, field, None), str):
            yield name


def _bound(nodes: Iterable[ast.AST]) -> Iterator[str]:
    for node in nodes:
        is_stored = isinstance(getattr(node, "ctx", None), ast.Store)
        if is_stored or isinstance(node, (ast.arg, *DEFINITIONS)):
            yield from _names(node)


def _not_ours_to_change(nodes: list[ast.AST]) -> set[str]:
    """Names that Python, a library or pytest may know them by. If in doubt, a name is kept."""
    libraries = (builtins, collections, enum, objectdraw, objectdraw.graphics)
    classes = [each for one in libraries for each in vars(one).values() if isinstance(each, type)]
    inherited = {name for cls in classes for name in dir(cls)}
    kept = {"self", "cls", "_", "name", "value", *keyword.softkwlist, *dir(builtins)}
    members, attributes = set[str](), set[str]()
    for node in nodes:
        match node:
            case ast.Attribute(attr=name, ctx=ast.Store()):
                members.add(name)
                kept.update({name} & {"x", "y"})  # Zelle's points have these.
            case ast.Attribute(attr=name):
                attributes.add(name)
            case ast.ClassDef():
                members.update(_bound(node.body))
                fields = [each for each in node.body if not isinstance(each, DEFINITIONS)]
                in_body = set(_bound(part for each in fields for part in ast.walk(each)))
                members |= in_body
                if node.bases:  # What it reads and never sets may be its base's, as self.canvas is.
                    kept |= _inherited_by(node)
                if any("Enum" in ast.unparse(base) for base in node.bases):
                    kept |= in_body
            case ast.keyword(arg=str(name)):
                kept.add(name)
            case ast.Constant(value=str(text)) if re.fullmatch(r"\w+(, ?\w+)*", text):
                kept.update(_WORD.findall(text))
            case ast.Import():
                kept.update(word for each in node.names for word in each.name.split("."))
            case ast.FunctionDef(name=name) if name.startswith("test"):
                kept.update([name, *(each.arg for each in node.args.args)])
    kept |= attributes - members | (attributes | members) & inherited
    return kept | {name for name in _bound(nodes) if name.startswith(("__", "Test", "pytest"))}


def _inherited_by(cls: ast.ClassDef) -> set[str]:
    attributes = [node for node in ast.walk(cls) if isinstance(node, ast.Attribute)]
    own = [node for node in attributes if ast.unparse(node.value) == "self"]
    return {node.attr for node in own} - {*_bound(own), *_bound(cls.body)}


def _in_the_style_of(name: str, number: int) -> str:
    bare = name.lstrip("_")
    word = "ITEM_" if bare.isupper() else "Item" if bare[:1].isupper() else "item_"
    return f"{name.removesuffix(bare)}{word}{number}"


def _edits(source: ParsedFile, new: dict[str, str]) -> Iterator[Edit]:
    def in_braces(found: re.Match[str]) -> str:
        names = r"""'[^']*'|"[^"]*"|![rsa]|:[^{\]]*$|(?<!\w)[^\W\d]\w*"""
        return re.sub(names, lambda word: new.get(word[0], word[0]), found[0])

    is_module = False  # Between `from` and `import`.
    for token in source.tokens():
        text = token.string
        if token.type == tokenize.NAME and text in ("from", "import"):
            is_module = text == "from" and token.line.lstrip().startswith("from")
        elif token.type == tokenize.NAME and text in new and not is_module:
            yield Edit(*source.span_of_token(token), new[text])
        elif token.type == tokenize.STRING and re.match("r?f", text, re.IGNORECASE):
            # Before Python 3.12, an f-string is one token.
            yield Edit(*source.span_of_token(token), re.sub(r"(?<!\{)\{[^{}]+", in_braces, text))
