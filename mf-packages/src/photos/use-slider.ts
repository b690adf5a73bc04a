import { useEffect, useState } from 'react';

type SliderModule = typeof import('./slider');

/** Fetches react-slick once it is wanted. If it never comes, the arrows still swap the photo. */
export function useSlider(isWanted: boolean): SliderModule['Slider'] | undefined {
  const [loaded, setLoaded] = useState<SliderModule>();
  useEffect(() => {
    if (isWanted) import('./slider').then(setLoaded, () => undefined);
  }, [isWanted]);
  return loaded?.Slider;
}
