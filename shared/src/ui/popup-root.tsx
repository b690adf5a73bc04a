import { createContext } from 'react';

/** Where dialogs and dropdowns go, in a host whose `body` has none of our theme. */
export const PopupRoot = createContext<(() => HTMLElement) | undefined>(undefined);
