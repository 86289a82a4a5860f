/**
 * Lists what is cut off, broken or covered in the open dialog or city card, or else on the page.
 * `inSight` selects what must show without scrolling. The function is sent to the browser, so it
 * can use nothing outside itself. It finds only the covers that take pointer events.
 */
export function findFaults(inSight: string | undefined): string[] {
  /** In pixels. Glyphs' boxes are larger than their ink. */
  const SLACK = 1.5;
  /** A longer run of letters is a link or a code, which may break anywhere. */
  const LONGEST_WORD = 30;
  const LONGEST_SHOWN_NAME = 12;
  const CONTROLS = 'button, a[href], input:not([type=file]), select, textarea, label';

  const faults = new Set<string>();
  const popups = document.querySelectorAll(
    '[role=dialog], [data-view] [data-testid=callout][data-open]',
  );
  const root = [...popups].at(-1) ?? document.body;
  const all = (selector: string) => [...root.querySelectorAll(selector)].filter(isShown);
  function cached<Value>(find: (element: Element) => Value) {
    const known = new Map<Element, Value>();
    return (key: Element) => known.get(key) ?? known.set(key, find(key)).get(key)!;
  }
  const styleOf = cached((element) => {
    const { backgroundColor, clipPath, display, overflowY, position } = getComputedStyle(element);
    return { backgroundColor, clipPath, display, overflowY, position };
  });
  /** An element and its ancestors below the body. */
  const lineOf = cached((element): Element[] =>
    element.matches('body, html') ? [] : [element, ...lineOf(element.parentElement!)],
  );
  const nameOf = (element: Element) =>
    `“${(element.ariaLabel || element.textContent || element.localName).slice(0, 50)}”`;

  function isShown(element: Element) {
    return (
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
      // What is for screen readers alone is clipped to nothing.
      !lineOf(element).some((each) => styleOf(each).clipPath === 'inset(50%)')
    );
  }

  const isPainted = (element: Element) =>
    !/^rgba.*, 0(\.[0-4]\d*)?\)|\/ 0(\.[0-4]\d*)?\)/.test(styleOf(element).backgroundColor);

  /** What lies under a sticky part can be scrolled into sight. */
  const isSticky = (element: Element) =>
    lineOf(element).some((each) => styleOf(each).position === 'sticky');

  function intersect(a: DOMRect, b: DOMRect) {
    const [x, y] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
    return new DOMRect(x, y, Math.max(0, right - x), Math.max(0, bottom - y));
  }

  /** The part of `box` that is in sight, and whether scrolling up or down cannot show the rest. */
  function clip(box: DOMRect, parent: Element) {
    let [seen, isCut, scrolls] = [box, false, false];
    function clipTo(frame: DOMRect, canScroll: boolean) {
      scrolls ||= canScroll;
      isCut ||= box.left < frame.left - SLACK || box.right > frame.right + SLACK;
      isCut ||= !scrolls && (box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK);
      seen = intersect(seen, frame);
    }
    for (const each of lineOf(parent)) {
      const { overflowY, position } = styleOf(each);
      if (overflowY !== 'visible') clipTo(each.getBoundingClientRect(), overflowY === 'auto');
      if (position === 'fixed') break;
    }
    clipTo(new DOMRect(0, 0, innerWidth, innerHeight), root === document.body);
    return { seen, isCut };
  }

  /** What lies on top of `element` at three points along the diagonal of `box`. */
  function coversOf(element: Element, { x, y, width, height }: DOMRect) {
    if (width < 4 || height < 4) return [];
    return [0.15, 0.5, 0.85].flatMap((share) => {
      const point = [x + share * width, y + share * height] as const;
      const isOwn = (each: Element | null) => element.contains(each) || each?.contains(element);
      // Finding only the top is far quicker, and mostly enough.
      if (isOwn(document.elementFromPoint(...point))) return [];
      const pile = document.elementsFromPoint(...point);
      const depth = pile.findIndex(isOwn);
      return pile.slice(0, depth).find((each) => isPainted(each) && !isSticky(each)) ?? [];
    });
  }

  function checkBox(element: Element, box: DOMRect, parent: Element, mayLose = 0) {
    const { seen, isCut } = clip(box, parent);
    if (isCut) faults.add(`${nameOf(element)} is cut off`);
    const covers = coversOf(element, seen);
    if (covers.length > mayLose) faults.add(`${nameOf(element)} is under ${nameOf(covers[0])}`);
    return seen;
  }

  const range = document.createRange();
  function rectsOf(text: Text, from = 0, to = text.length) {
    range.setStart(text, from);
    range.setEnd(text, to);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  function checkWords(text: Text) {
    for (const { 0: word, index } of text.data.matchAll(/\p{L}{2,}/gu)) {
      const [first, ...rest] = rectsOf(text, index, index + word.length);
      if (word.length <= LONGEST_WORD && rest.some(({ top }) => top > first.top + SLACK))
        faults.add(`“${word}” is broken in the middle`);
    }
  }

  const lines: { element: Element; seen: DOMRect }[] = [];
  function checkText(text: Text) {
    const element = text.parentElement!;
    if (!text.data.trim() || element.closest('svg, textarea') || !isShown(element)) return;
    // A long name may be shortened on a button whose label has all of it.
    if (element.matches('button[aria-label] > bdi') && text.length > LONGEST_SHOWN_NAME) return;
    const rects = rectsOf(text);
    if (rects.length > 1 && !/^https?:/.test(text.data)) checkWords(text);
    const size = parseFloat(getComputedStyle(element).fontSize);
    const frame = lineOf(element).find(
      (each) => each.matches('button') || (isPainted(each) && styleOf(each).display !== 'inline'),
    );
    for (const { x, y, width, height } of rects) {
      const ink = new DOMRect(x, y + (height - 0.8 * size) / 2, width, 0.8 * size);
      const seen = checkBox(element, ink, element);
      const inside = intersect(seen, frame?.getBoundingClientRect() ?? seen);
      if (seen.height && (inside.width < seen.width - SLACK || inside.height < seen.height - SLACK))
        faults.add(`${nameOf(element)} runs out of its box`);
      for (const other of lines) {
        const shared = intersect(seen, other.seen);
        const isApart = element === other.element || Math.min(shared.width, shared.height) <= SLACK;
        if (!isApart && isSticky(element) === isSticky(other.element))
          faults.add(`${nameOf(element)} runs into ${nameOf(other.element)}`);
      }
      lines.push({ element, seen });
    }
  }

  function checkPlaceholder(input: HTMLInputElement) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(input);
    const pen = Object.assign(new OffscreenCanvas(1, 1).getContext('2d')!, { font });
    const room = input.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    if (pen.measureText(input.placeholder).width > room)
      faults.add(`“${input.placeholder}” is cut off`);
  }

  /** A tag on Pandemic's map must leave the cities' markers, names and pieces in sight. */
  function checkTag(tag: Element) {
    for (const piece of all('[data-city] > :is(svg, text, g), [data-pawn]')) {
      const shared = intersect(tag.getBoundingClientRect(), piece.getBoundingClientRect());
      if (Math.min(shared.width, shared.height) > 3 * SLACK)
        faults.add(
          `${nameOf(tag.parentElement!)} is over ${nameOf(piece.closest('[data-city]') ?? piece)}`,
        );
    }
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) checkText(walker.currentNode as Text);
  for (const each of all(`${CONTROLS}, [role=img]`)) {
    // The Cure's regions, and on a phone its Center, are buttons that lie under their dice.
    const mayLose = each.matches('[data-spot] > button, [data-spot=center] button') ? 2 : 0;
    checkBox(each, each.getBoundingClientRect(), each.parentElement!, mayLose);
  }
  for (const input of all('input[placeholder]')) checkPlaceholder(input as HTMLInputElement);
  for (const tag of all(':is([data-plan], [data-mark]) > g > rect')) checkTag(tag);
  if (inSight && !root.querySelector(inSight)) faults.add(`${inSight} is missing`);
  for (const each of inSight ? all(inSight) : []) {
    const box = each.getBoundingClientRect();
    if (clip(box, each.parentElement!).seen.height < box.height - 2 * SLACK)
      faults.add(`${nameOf(each)} is out of sight`);
  }

  return [...faults];
}
