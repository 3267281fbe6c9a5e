// What can be seen on the screen. These run in the page.

/** Before the page's own scripts. PixiJS offers each new renderer to this hook, and the first draws the stage. */
export function watchRenderer() {
  window.__PIXI_RENDERER_INIT__ = (renderer) => {
    window.stageRenderer ??= renderer;
  };
}

/** Where each puppet's joints are on the screen. */
export function jointsOnScreen() {
  const view = window.stageRenderer.lastObjectRendered?.children[0];
  const { left, top } = window.stageRenderer.canvas.getBoundingClientRect();
  return window.animesh.stage.puppets.map((puppet) =>
    puppet.joints().map(({ position: [x, y] }) => {
      const seen = view?.toGlobal({ x, y }) ?? { x, y };
      return [left + seen.x, top + seen.y];
    }),
  );
}

/** All that can be worked, and is not covered, with its box. */
export function controlsOnScreen() {
  const isHandle = (element) => /pointer|grab|resize|move/.test(getComputedStyle(element).cursor);
  return [...document.querySelectorAll('body *:not(svg *, .surface, .surface *)')].flatMap((element) => {
    const isField = element.matches('button, input, select, textarea, summary, [tabindex], canvas, .ruler');
    if (element.disabled || !(isField || (isHandle(element) && !isHandle(element.parentElement)))) return [];
    const { x, y, width, height } = element.getBoundingClientRect();
    if (!element.contains(document.elementFromPoint(x + width / 2, y + height / 2))) return [];
    const name = element.ariaLabel || element.title || element.textContent || element.getAttribute('class') || '';
    const isChrome = element.closest('[role=toolbar][aria-label="History and files"], [aria-label=View]') !== null;
    return { x, y, width, height, name: name.slice(0, 30), kind: element.type ?? element.localName, isChrome };
  });
}

/** Controls that are off the screen, lie under something, or are too small for their words. */
export function faultsOfLayout() {
  const scrolls = (element) =>
    element !== null && (/auto|scroll/.test(getComputedStyle(element).overflow) || scrolls(element.parentElement));
  const top = document.querySelector('dialog:modal, [role=menu]') ?? document;
  return [...top.querySelectorAll('button:not(.key-pointer, .timeline .lane *), select, summary')].flatMap(
    (control) => {
      if (!control.checkVisibility({ visibilityProperty: true }) || control.closest('[inert]')) return [];
      const name = control.ariaLabel || control.textContent;
      const { left, top, right, bottom } = control.getBoundingClientRect();
      if (control.matches('.button') && control.scrollWidth > control.clientWidth + 2) return `${name} is clipped`;
      if (scrolls(control)) return [];
      if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1)
        return `${name} is off the screen`;
      const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      return control.contains(hit) || control.disabled ? [] : `${name} is under ${hit?.outerHTML.slice(0, 60)}`;
    },
  );
}
