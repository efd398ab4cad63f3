import { useEffect, useRef } from "preact/hooks";

/**
 * A ref for the top of a page that replaces the control just pressed. It takes the focus, unless
 * the reader has yet to touch the page: a lesson in a frame must not pull its host to itself.
 */
export function useHeading<Heading extends HTMLElement>() {
  const heading = useRef<Heading>(null);
  useEffect(() => {
    if (document.hasFocus() && document.activeElement === document.body) heading.current?.focus();
  }, []);
  return heading;
}
