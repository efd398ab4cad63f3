import { useEffect, useRef } from "preact/hooks";
import { useStore } from "../views/store";

/**
 * A ref for the top of a page that replaces the control just pressed, and so takes the focus. The
 * page that a link or an embed opens on does not, or it would pull a course page to itself.
 */
export function useHeading<Heading extends HTMLElement>() {
  const store = useStore();
  const heading = useRef<Heading>(null);
  useEffect(() => {
    if (!store.isUntouched) heading.current?.focus();
  }, []);
  return heading;
}
