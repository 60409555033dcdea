package workbook.ui.book;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;

/** Measures the open page at five widths, with every fold open and through every frame. */
final class Layout {
    static final List<Integer> WIDTHS = List.of(320, 375, 768, 1024, 1440);

    private static final String FAULTS = """
            document.querySelectorAll('details').forEach(fold => fold.open = true);
            const faults = new Set();
            const inside = (box, outer) => box.left >= outer.left - 1 && box.right <= outer.right + 1;
            const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
            const measure = example => {
              const boxes = [...example.querySelectorAll('h4, p, figure, ol, kbd, aside > pre')]
                  .filter(part => part.checkVisibility()).map(part => part.getBoundingClientRect());
              if (example.scrollWidth > example.clientWidth || !boxes.every(box => inside(box, example.getBoundingClientRect())))
                faults.add(example.id + ' overflows');
              if (boxes.some((box, i) => boxes.slice(i + 1).some(other => meet(box, other)))) faults.add(example.id + ' overlaps');
            };
            const examples = [...document.querySelectorAll('section article')];
            examples.forEach(measure);
            const stepped = examples.filter(example => example.querySelector('.steps'));
            for (let step = 1, left = stepped; left.length; step++) {
              left = left.filter(example => step < example.querySelectorAll('.steps figure').length);
              left.forEach(example => example.querySelector('.steps button:last-child').click());
              left.forEach(measure);
            }
            for (const picture of document.querySelectorAll('pre'))
              if (getComputedStyle(picture).whiteSpace != 'pre') faults.add('a picture may wrap: ' + picture.textContent);
            const scrolls = box => box && (getComputedStyle(box).overflowX != 'visible' || scrolls(box.parentElement));
            for (const box of document.querySelectorAll('body *:not(svg, svg *)'))
              if (box.checkVisibility() && box.clientWidth && box.scrollWidth > box.clientWidth + 1 && !scrolls(box))
                faults.add(`${box.tagName} overflows: ${box.textContent.slice(0, 40)}`);
            for (const picture of document.querySelectorAll('figure svg')) {
              if (!picture.checkVisibility()) continue;
              const cells = [...picture.querySelectorAll('.box')].flatMap(path => [...path.getAttribute('d').matchAll(/M(\\d+) (\\d+)h(\\d+)v(\\d+)/g)].map(cell => cell.slice(1).map(Number)));
              for (const text of picture.querySelectorAll('text:not([class])')) {
                const x = Number(text.getAttribute('x')), y = Number(text.getAttribute('y'));
                const cell = cells.find(([left, top, across, down]) => left < x && x < left + across && top < y && y < top + down);
                if (cell && text.getComputedTextLength() > cell[2]) faults.add(`${text.textContent} is wider than its cell`);
              }
            }
            if (document.documentElement.scrollWidth > document.documentElement.clientWidth) faults.add('the page scrolls sideways');
            return [...faults];
            """;

    private Layout() {}

    static void requireNoOverflow() {
        for (int width : WIDTHS) {
            InBrowser.setWidth(width);
            assertEquals(List.of(), InBrowser.strings(FAULTS), InBrowser.browser.getTitle() + " at " + width);
        }
    }
}
