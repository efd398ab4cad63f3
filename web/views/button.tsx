import type { ButtonHTMLAttributes } from "preact";

/**
 * A button that its own press can switch off, as Undo's last does. Unlike a `disabled` one it keeps
 * the focus, though Tab does not stop at it.
 */
export function Button({
  off,
  onClick,
  ...rest
}: ButtonHTMLAttributes<HTMLButtonElement> & { off: boolean }) {
  return (
    <button
      type="button"
      {...rest}
      aria-disabled={off || undefined}
      tabIndex={off ? -1 : undefined}
      onClick={off ? (event) => event.preventDefault() : onClick}
    />
  );
}
