/** Runs a function in the page, with `keeper-page.js`. It goes as text, since Vitest would rewrite an import. */
export const inPageOf = (page, run, argument) =>
  page.evaluate(
    `import('/test/browser/kiosk/keeper-page.js').then((page) => (${run})(page, ${JSON.stringify(argument)}))`,
  );
