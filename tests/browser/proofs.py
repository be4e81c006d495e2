"""Reading a proof in the dock, as a person does."""

from playwright.sync_api import expect


def read_proof_until(page, words):
    """Go on from line to line until the sentence has these words. Fails if none has."""
    sentence, count = page.locator(".proof .say"), page.locator(".proof-count")
    onward = page.locator(".proof").get_by_role("button", name="Next step")
    expect(sentence).to_be_visible()
    while words not in sentence.text_content():
        assert onward.count(), f"the proof ends without {words!r}: {sentence.text_content()}"
        place = count.text_content()
        onward.click()
        expect(count).not_to_have_text(place)
