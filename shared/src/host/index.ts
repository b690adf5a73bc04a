/**
 * The one module that the shell and every remote share at run time. Its version is that of
 * `shared/package.json`. Only add to it, and raise the minor version when you do.
 */
export {
  BrowserRouter,
  Link,
  NavLink,
  Navigate,
  Outlet,
  matchPath,
  matchRoutes,
  useHref,
  useLocation,
  useNavigate,
  useNavigationType,
  useParams,
  useRoutes,
  useSearchParams,
} from 'react-router-dom';
export { antdTheme } from './antd-theme';
export { type Dialogs, useDialogs } from './dialogs';
export { type Extension, type MountProps, useExtensions } from './extensions';
export { HostProvider } from './host-provider';
export { usePageTitle } from './page-title';
export { checkSession } from './session';
export { useMenu, useNow, useSite, useToday } from './site';
export { type UserContextValue, UserProvider, useUser } from './user';
