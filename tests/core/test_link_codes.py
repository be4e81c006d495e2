import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from davinci_core.errors import NotationError
from davinci_core.link_codes import BY_HAND, IN_LINK, CodeFormat, Writer

FORMATS = [CodeFormat("test", 1, 400, alphabet) for alphabet in (IN_LINK, BY_HAND)]


def packed(text="Zoë", number=70, card=3):
    writer = Writer()
    writer.text(text, 40)
    writer.number(number)
    writer.below(card, 12)
    return writer


@pytest.mark.parametrize("form", FORMATS)
@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text(max_size=40), st.integers(0, 2**70), st.integers(0, 11))
def test_what_is_written_is_read_back(form, text, number, card):
    code = form.write(packed(text, number, card))
    reader = form.read(code)
    assert (reader.text(40), reader.number(), reader.below(12)) == (text, number, card)
    reader.finish()
    assert code.isascii()
    assert code.isalnum()


@pytest.mark.parametrize("form", FORMATS)
def test_a_changed_dropped_or_cut_character_is_refused(form):
    code = form.write(packed())
    for i in range(len(code)):
        others = {*form.alphabet.characters, "é", "%", ""} - {code[i]}
        for broken in [code[:i], *(code[:i] + other + code[i + 1 :] for other in others)]:
            with pytest.raises(NotationError, match="cut short or changed"):
                form.read(broken)


def test_a_newer_longer_or_other_code_is_refused_for_that_reason():
    form = FORMATS[0]
    with pytest.raises(NotationError, match="newer version"):
        form.read(form._replace(version=2).write(packed()))
    with pytest.raises(NotationError, match="401 characters, and can have at most 400"):
        form.read("1" * 401)
    with pytest.raises(NotationError, match="cut short or changed"):
        form.read(form._replace(name="other").write(packed()))
    with pytest.raises(NotationError, match="cut short or changed"):
        form.read(form.write(packed())).finish()


@pytest.mark.parametrize(
    "sent",
    [
        *("{}{}_", "{}{}-", "{}{} 😀", "{}{} your turn", "{}{}\nSent from my phone"),
        *("{} {}", "{}\u200b{}", "{}\u00ad{}", "{}\r\n> {}", "{}=\n{}"),
    ],
)
def test_a_code_is_read_whatever_a_message_adds_to_it(sent):
    code = FORMATS[0].write(packed())
    assert FORMATS[0].read(sent.format(code[:9], code[9:])).text(40) == "Zoë"


def test_a_code_copied_by_hand_may_have_capitals_gaps_and_lookalikes():
    form = FORMATS[1]
    code = form.write(packed())
    typed = f"{code[:4]}-{code[4:8]} {code[8:]}".upper().replace("1", "l").replace("0", "O")
    assert form.read(typed).text(40) == "Zoë"
