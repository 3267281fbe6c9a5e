import { Download, FilePlus, Trash2 } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { saveStage } from '../../formats/project/write-project.ts';
import type { Editor } from '../editor.ts';
import type { Projects } from '../projects/projects.ts';
import type { ProjectCard } from '../projects/store.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { download } from './download.ts';
import './projects.css';

type Props = { editor: Editor; projects: Projects };

const LONGEST_NAME = 80;

/** A browser makes a download's name safe for its system. */
const downloadProject = (name: string, bytes: Uint8Array) =>
  download(new File([new Uint8Array(bytes)], `${name}.animesh`));

const downloadStage = (editor: Editor) =>
  saveStage(editor.stage).then((bytes) => downloadProject(editor.projectName.value, bytes), editor.report);

function Card({ editor, projects, card }: Props & { card: ProjectCard }) {
  const [deleting, setDeleting] = useState(false);
  const current = card.id === projects.currentId();
  const open = () => {
    editor.dialog.value = undefined;
    if (!current) void projects.open(card.id);
  };
  const save = async () => {
    const bytes = current ? undefined : await projects.bytesOf(card.id);
    if (bytes) downloadProject(card.name, bytes);
    else if (current) await downloadStage(editor);
  };
  return (
    <li aria-current={current}>
      <button type="button" class="thumbnail" aria-label={`Open ${card.name}`} onClick={open}>
        {card.thumbnail && <img src={card.thumbnail} alt="" />}
      </button>
      <input
        type="text"
        aria-label="Name"
        title="Rename it"
        maxLength={LONGEST_NAME}
        defaultValue={card.name}
        onChange={({ currentTarget }) => {
          currentTarget.value = currentTarget.value.trim() || card.name;
          void projects.rename(card.id, currentTarget.value);
        }}
      />
      {deleting ? (
        <div class="row">
          <button type="button" class="button danger" onClick={() => projects.remove(card.id)}>
            Delete for good
          </button>
          <button type="button" class="button" onClick={() => setDeleting(false)}>
            Keep
          </button>
        </div>
      ) : (
        <div class="row">
          <time>
            {new Date(card.modified).toLocaleString(undefined, {
              day: 'numeric',
              month: 'short',
              hour: 'numeric',
              minute: 'numeric',
            })}
          </time>
          <Button icon={Download} label={`Download ${card.name}`} onClick={save} />
          <Button icon={Trash2} label={`Delete ${card.name}`} onClick={() => setDeleting(true)} />
        </div>
      )}
    </li>
  );
}

function Gallery({ editor, projects }: Props) {
  useEffect(() => void projects.flush().then(projects.refresh), [projects]);
  const close = () => {
    editor.dialog.value = undefined;
  };
  return (
    <Dialog title="Projects" onClose={close}>
      <p class="note">Each change is saved in this browser. Download a project to keep it anywhere else.</p>
      <ul class="projects">
        {projects.cards.value.map((card) => (
          <Card key={card.id} editor={editor} projects={projects} card={card} />
        ))}
      </ul>
      <footer>
        <Button
          icon={FilePlus}
          label="New project"
          size="wide"
          onClick={() => {
            close();
            editor.setTool('draw');
            void projects.start();
          }}
        />
      </footer>
    </Dialog>
  );
}

export function showProjects(editor: Editor, projects: Projects): void {
  editor.settle();
  editor.dialog.value = <Gallery editor={editor} projects={projects} />;
}

/** It stays until a save succeeds. */
export function SavingTrouble({ editor }: { editor: Editor }) {
  const trouble = editor.projects.value?.trouble.value;
  if (!trouble) return null;
  return (
    <p class="card problem" role="alert">
      {trouble} Your latest changes are not saved, so download the project.
      <Button icon={Download} label="Download" size="wide" onClick={() => downloadStage(editor)} />
    </p>
  );
}
