"""Markdown as a tree that a page can build for itself, so that no markup is ever sent."""

from dataclasses import dataclass

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_ON_THE_WEB = ("http://", "https://")


@dataclass(frozen=True)
class Element:
    """An HTML element. Its children are text, or more elements."""

    tag: str
    children: list["Element | str"]
    href: str | None = None


Prose = list[Element | str]


def prose(markdown: str) -> Prose:
    """A link to a file would be dead on a page, so only its words are kept.

    >>> prose("<b> [guide](a.md)")
    [Element(tag='p', children=['<b> ', 'guide'], href=None)]
    """
    return _inside(SyntaxTreeNode(_MARKDOWN.parse(markdown)))


def _inside(node: SyntaxTreeNode) -> Prose:
    return [part for child in node.children for part in _parts(child)]


def _parts(node: SyntaxTreeNode) -> Prose:
    match node.type:
        case "text" | "softbreak":
            return [node.content if node.type == "text" else " "]
        case "code_inline":
            return [Element("code", [node.content])]
        case "fence" | "code_block":
            return [Element("pre", [node.content])]
        case "link" if str(node.attrs["href"]).startswith(_ON_THE_WEB):
            return [Element("a", _inside(node), str(node.attrs["href"]))]
        case "inline" | "link" | "image":
            return _inside(node)
        case "heading":  # the page has its own headings above these
            return [Element("h3", _inside(node))]
    return [Element(node.tag, _inside(node))]
