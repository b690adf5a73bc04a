export interface Palette {
  /** From the zenith down to the horizon. */
  sky: readonly [string, string, string];
  /** From the horizon to the near shore. */
  water: readonly [string, string];
  /** Broad-leaved crowns: shaded, middle and sunlit. */
  leaves: readonly [string, string, string];
  sun: string;
  cloud: string;
  /** Distance fades towards `far`; the foreground sinks towards `deep`. */
  far: string;
  land: string;
  deep: string;
  /** Multiplied over everything that has a colour of its own. */
  light: string;
  lampsOn: boolean;
}

export const PALETTES = {
  morning: {
    sky: ['#86b9c6', '#d3e2d6', '#fde6c0'],
    water: ['#b4d5cd', '#3f8f9b'],
    leaves: ['#356b4b', '#548a56', '#86ae68'],
    sun: '#fffaea',
    cloud: '#fff8ec',
    far: '#93b5b6',
    land: '#8db271',
    deep: '#1d4636',
    light: '#fff8ea',
    lampsOn: false,
  },
  day: {
    sky: ['#4a9cc4', '#97cedd', '#ecf4e2'],
    water: ['#23799c', '#63c7c0'],
    leaves: ['#2e6a45', '#4b8c4f', '#80b35e'],
    sun: '#fffbe6',
    cloud: '#ffffff',
    far: '#83b3c0',
    land: '#86b562',
    deep: '#1b4733',
    light: '#ffffff',
    lampsOn: false,
  },
  sunset: {
    sky: ['#62608f', '#ea937a', '#fdd78f'],
    water: ['#eea57f', '#455c85'],
    leaves: ['#37443f', '#566047', '#8f8350'],
    sun: '#fff1c4',
    cloud: '#fbc4a0',
    far: '#b57d8b',
    land: '#84804f',
    deep: '#252d38',
    light: '#fed9c2',
    lampsOn: true,
  },
  dusk: {
    sky: ['#27406b', '#7c7fae', '#f5bca6'],
    water: ['#a894b2', '#26476b'],
    leaves: ['#223e45', '#305453', '#4c7064'],
    sun: '#ffe9cf',
    cloud: '#dcafb8',
    far: '#7379a3',
    land: '#4b6e66',
    deep: '#152733',
    light: '#b9b0cf',
    lampsOn: true,
  },
  night: {
    sky: ['#0d1d36', '#1d4060', '#4d7f92'],
    water: ['#2f6079', '#10293f'],
    leaves: ['#143338', '#1d4846', '#2f6256'],
    sun: '#fbf0cd',
    cloud: '#4b7390',
    far: '#335c78',
    land: '#2c5a54',
    deep: '#0a1c26',
    light: '#8ba2c2',
    lampsOn: true,
  },
  spring: {
    sky: ['#8cc3d6', '#d9e8e4', '#fdeadf'],
    water: ['#a5d2d4', '#4c9fae'],
    leaves: ['#e295a6', '#f2b8c2', '#fddde0'],
    sun: '#fffdf2',
    cloud: '#fffafa',
    far: '#a2b9c6',
    land: '#a3c276',
    deep: '#27523d',
    light: '#fffaf6',
    lampsOn: false,
  },
  autumn: {
    sky: ['#6ea8b6', '#cfdcc9', '#fbdfab'],
    water: ['#9fc3b9', '#326f7c'],
    leaves: ['#b44a2c', '#db7834', '#f0ad48'],
    sun: '#fff6d8',
    cloud: '#fff3dc',
    far: '#98b0b8',
    land: '#c9a252',
    deep: '#263f3a',
    light: '#fff0d8',
    lampsOn: false,
  },
  winter: {
    sky: ['#7599bd', '#c4d3e2', '#fbe6da'],
    water: ['#b5cddd', '#5483a6'],
    leaves: ['#a9bfd2', '#d3e0ea', '#f8fafb'],
    sun: '#fffaf0',
    cloud: '#f8f6f6',
    far: '#9ab0cb',
    land: '#eef3f7',
    deep: '#24454d',
    light: '#edf1fa',
    lampsOn: true,
  },
} as const satisfies Record<string, Palette>;

export type Mood = keyof typeof PALETTES;

/** The few colours that objects have of their own, before the light falls on them. */
export const PAINT = {
  cream: '#fbf5e6',
  sand: '#f1dcb0',
  wood: '#c08f5c',
  timber: '#7d5238',
  ink: '#27333a',
  green: '#2e5c3a',
  coral: '#dd6548',
  gold: '#efb548',
  teal: '#35808c',
  lamp: '#ffd68a',
  skin: '#e9b48c',
} as const;

export const ACCENTS = [PAINT.coral, PAINT.gold, PAINT.teal, PAINT.green] as const;
