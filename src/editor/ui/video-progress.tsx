import { X } from 'lucide-preact';
import type { Editor } from '../editor.ts';
import { Button } from './button.tsx';

export function VideoProgress({ editor }: { editor: Editor }) {
  const job = editor.videos.job.value;
  if (!job) return null;
  return (
    <p class="card job">
      <span>Tracking {job.name}</span>
      <progress aria-label={`Tracking ${job.name}`} value={job.share} />
      <Button icon={X} label="Cancel tracking" onClick={job.cancel} />
    </p>
  );
}
