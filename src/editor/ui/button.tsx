import type { LucideIcon } from 'lucide-preact';

export interface ButtonProps {
  icon: LucideIcon;
  label: string;
  /** For the tooltip. */
  about?: string;
  shortcut?: string;
  /** `large` has its word under the icon, `wide` beside it, and `small` only in its tooltip. */
  size?: 'large' | 'wide' | 'small';
  pressed?: boolean;
  disabled?: boolean;
  tone?: 'record' | 'done' | 'lit';
  onClick(): void;
}

export function Button({
  icon: Icon,
  label,
  about,
  shortcut,
  size = 'small',
  pressed,
  disabled,
  tone,
  onClick,
}: ButtonProps) {
  return (
    <button
      type="button"
      class={`button ${size} ${tone ?? ''}`}
      aria-label={label}
      aria-pressed={pressed}
      title={`${about ?? label}${shortcut ? ` (${shortcut})` : ''}`}
      disabled={disabled}
      onClick={(event) => {
        // After a click, Space is for panning, and must not press the button again.
        if (event.detail > 0) event.currentTarget.blur();
        onClick();
      }}
    >
      <Icon aria-hidden="true" />
      {size !== 'small' && <span>{label}</span>}
    </button>
  );
}
