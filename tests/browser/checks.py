"""What must hold on every screen."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

OVERFLOW = """() => {
  const width = document.documentElement.clientWidth;
  const faults = document.documentElement.scrollWidth > width ? ['the page scrolls sideways'] : [];
  for (const element of document.body.querySelectorAll(':not(svg *, .visually-hidden *)')) {
    const box = element.getBoundingClientRect();
    if (box.width <= 1 || !element.checkVisibility()) continue;
    const style = getComputedStyle(element);
    const text = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    const name = `${element.localName}.${element.classList[0]} ${element.textContent.slice(0, 30)}`;
    const onBoard = element.closest('.board') && !element.closest('.scores');
    if (box.left < -1 || box.right > width + 1) faults.push(`${name} leaves the screen`);
    else if (onBoard && box.bottom > innerHeight + 1) faults.push(`${name} is below the screen`);
    else if (
      element.scrollWidth > element.clientWidth + 2 && element.clientWidth &&
      style.textOverflow !== 'ellipsis' && !element.matches('input') &&
      style.writingMode === 'horizontal-tb' &&
      (style.overflowX === 'auto' || (text && !element.children.length))
    ) faults.push(`${name} is wider than its box`);
  }
  return faults;
}"""


def assert_fits(page):
    """Nothing leaves the screen sideways, no text leaves its box, and the board needs no scroll."""
    # A page hears of a new window size only with its next frame, and measures itself at its end.
    frame = ".then(() => new Promise(requestAnimationFrame))"
    page.evaluate(f"document.fonts.ready{frame}{frame}")
    faults = page.evaluate(OVERFLOW)
    assert faults == [], faults


def assert_accessible(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
    found = page.evaluate(
        """async () => (await axe.run({resultTypes: ['violations'], preload: false})).violations
        .flatMap(({id, nodes}) => nodes.map((at) => `${id}: ${at.html} ${at.failureSummary}`))"""
    )
    assert found == [], found


def assert_sound(page):
    assert_fits(page)
    assert_accessible(page)
