/** For rendering on the server. It is not in `host`, all of which every page downloads. */
export { StaticRouter } from 'react-router-dom';
