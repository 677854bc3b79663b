import pytest

from objectdraw.coaching.blame import explain


@pytest.mark.parametrize(
    ("source", "cause", "fix"),
    [
        ("if True:\n\u00a0\u00a0x = 1", "no-break space", "type a space"),
        ("x\u200b = 1", "zero width space", "Type the line again"),
        ("x = \u201chello\u201d", "left double quotation mark", 'Type " in its place'),
        ("x = 2 \u2013 1", "en dash", "Type - in its place"),
        ("print\uff081)", "fullwidth left parenthesis", "Type ( in its place"),
        ("x = 90\u00b0", "degree sign", "Take it out"),
    ],
)
def test_a_pasted_character_gets_its_name_and_its_fix(source, cause, fix):
    with pytest.raises(SyntaxError) as caught:
        compile(source, "pasted.py", "exec")
    assert f"{cause}. " in explain(caught.value)
    assert fix in explain(caught.value)
