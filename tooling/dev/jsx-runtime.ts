/** React's development JSX needs its development build, and inside a released shell there is none. */
import * as React from 'react';
import * as development from 'react-jsx-development';
import * as production from 'react-jsx-production';

export const { Fragment, jsx, jsxs } = 'captureOwnerStack' in React ? development : production;
