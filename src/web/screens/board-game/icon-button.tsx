import type { JSX } from 'preact';

const LENS = 'M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5l5 5M8 10.5h5';
const ICONS = {
  menu: 'M4 6h16M4 12h16M4 18h16',
  keyboard: 'M2 6h20v13H2zM6 10h0M10 10h0M14 10h0M18 10h0M8 15h8',
  shuffle: 'M3 7h4l8 10h6M3 17h4l8-10h6M18 4l3 3-3 3M18 14l3 3-3 3',
  recall: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4',
  zoomIn: `${LENS}M10.5 8v5`,
  zoomOut: LENS,
};

interface IconButtonProps extends JSX.ButtonHTMLAttributes {
  icon: keyof typeof ICONS;
  label: string;
}

export function IconButton({ icon, label, ...attributes }: IconButtonProps): JSX.Element {
  return (
    <button class="icon" aria-label={label} title={label} {...attributes}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}
