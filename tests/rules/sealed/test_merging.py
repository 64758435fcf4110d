import pytest

from pyrules.sealed.merging import CopyContents


@pytest.mark.parametrize(
    ("has", "takes_answer", "is_binding", "may_unsend"),
    [
        ("secret", "always", False, True),
        ("secret answer", "never", True, True),
        ("secret answer proof", "never", True, False),
        ("secret other_proof", "with its proof", True, False),
        ("answer is_draft", "always", False, True),
        ("answer", "never", True, True),
        ("answer is_draft other_proof", "always", True, False),
    ],
)
def test_what_a_copy_will_still_accept(has, takes_answer, is_binding, may_unsend):
    copy = CopyContents(**dict.fromkeys(has.split(), True))
    assert copy.takes_answer == takes_answer
    assert copy.is_binding == is_binding
    assert copy.may_unsend == may_unsend
