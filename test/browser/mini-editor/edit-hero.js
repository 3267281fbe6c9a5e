import { mountEditor } from 'animesh/editor';

/** Resolves to the new hero and its file, or to nothing if the player cancels. */
export function editHero(element, hero) {
  return new Promise((resolve, reject) => {
    const editor = mountEditor(element, {
      open: hero,
      limits: { puppets: 4 },
      async onCommit({ puppet, save }) {
        editor.dispose();
        resolve({ puppet, file: await save() });
      },
      onCancel() {
        editor.dispose();
        resolve(undefined);
      },
    });
    editor.ready.catch(reject);
    editor.focus();
  });
}
