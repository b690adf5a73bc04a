import bookings from './screens/bookings';
import browse from './screens/browse';
import packages from './screens/packages';

export default [...browse, ...bookings, ...packages];
