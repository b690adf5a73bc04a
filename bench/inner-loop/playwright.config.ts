import browser from '../browser/playwright.config';

export default browser;
