import { BringToFront, SendToBack, Snowflake } from 'lucide-preact';
import type { Editor } from '../editor.ts';
import { Button } from './button.tsx';

export function PropOptions({ editor }: { editor: Editor }) {
  const selected = editor.puppets.value && editor.selected.value;
  const layer = selected?.model.prop;
  const put = (wanted: 'behind' | 'front') => () => editor.edit(() => selected?.makeProp(wanted));
  if (!layer)
    return (
      <Button
        icon={Snowflake}
        label="Make it a prop"
        about="Take the bones out of the selected creature or picture"
        size="wide"
        disabled={!selected}
        onClick={put('behind')}
      />
    );
  return (
    <>
      <Button
        icon={SendToBack}
        label="Behind"
        about="Put the prop behind the creatures"
        size="wide"
        pressed={layer === 'behind'}
        onClick={put('behind')}
      />
      <Button
        icon={BringToFront}
        label="In front"
        about="Put the prop in front of the creatures"
        size="wide"
        pressed={layer === 'front'}
        onClick={put('front')}
      />
    </>
  );
}
