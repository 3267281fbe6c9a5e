import type { TextName } from '../keep/keeper-api.ts';
import { MOST_LETTERS } from '../keep/settings.ts';
import { LANGUAGES, TEXT_NAMES } from '../keep/texts.ts';
import { Choice, Section } from './controls.tsx';
import type { Desk } from './desk.ts';

const PLACES: Record<TextName, string> = {
  title: 'Title',
  invite: 'Invitation',
  inviteTouch: 'Invitation with no camera',
  make: 'Button: make a creature',
  draw: 'Button: draw',
  paper: 'Button: use paper',
  holdPaper: 'Looking for paper',
  yes: 'Button: accept',
  again: 'Button: start over',
  snip: 'Button: cut',
  stick: 'Button: stick on',
  another: 'Button: another creature',
  undo: 'Button: undo',
  record: 'Button: record',
  dance: 'While recording',
  joined: 'On joining',
  waiting: 'Waiting for approval',
  closed: 'Outside opening hours',
};

export function WordsTab({ keeper }: Desk) {
  const { change } = keeper.office;
  const { language, words } = keeper.settings.value;
  return (
    <Section title="What visitors read">
      <Choice
        label="Language"
        about="All but English are machine translations. Type over any text, or empty it to get it back."
        value={language}
        options={Object.entries(LANGUAGES).map(([code, { name }]) => [code, name])}
        onChange={(code) => change({ language: code })}
      />
      <div class="words">
        {TEXT_NAMES.map((name) => (
          <label key={name}>
            <small>{PLACES[name]}</small>
            <input
              type="text"
              lang={language}
              maxLength={MOST_LETTERS}
              placeholder={LANGUAGES[language].texts[name]}
              value={words[language]?.[name] ?? ''}
              onInput={({ currentTarget: { value } }) =>
                change({ words: { ...words, [language]: { ...words[language], [name]: value } } })
              }
            />
          </label>
        ))}
      </div>
    </Section>
  );
}
