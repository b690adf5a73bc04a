import Slider from 'react-slick';

export { Slider };
