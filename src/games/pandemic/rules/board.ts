import type { CityColor } from './colors';
import cityData from './cities.json';

/** In the order of `cities.json`: twelve of each color. */
export const CITIES = [
  'san-francisco',
  'chicago',
  'atlanta',
  'montreal',
  'washington',
  'new-york',
  'london',
  'madrid',
  'paris',
  'essen',
  'milan',
  'st-petersburg',
  'los-angeles',
  'mexico-city',
  'miami',
  'bogota',
  'lima',
  'santiago',
  'buenos-aires',
  'sao-paulo',
  'lagos',
  'kinshasa',
  'khartoum',
  'johannesburg',
  'algiers',
  'istanbul',
  'moscow',
  'cairo',
  'baghdad',
  'tehran',
  'riyadh',
  'karachi',
  'delhi',
  'mumbai',
  'chennai',
  'kolkata',
  'beijing',
  'seoul',
  'shanghai',
  'tokyo',
  'osaka',
  'taipei',
  'hong-kong',
  'bangkok',
  'ho-chi-minh-city',
  'manila',
  'jakarta',
  'sydney',
] as const;
export type City = (typeof CITIES)[number];

export interface CityInfo {
  id: City;
  name: string;
  color: CityColor;
  population: number;
  lat: number;
  lon: number;
  links: City[];
}

export const CITY = Object.fromEntries(cityData.map((city) => [city.id, city])) as Record<
  City,
  CityInfo
>;

export const HOME: City = 'atlanta';

export const isCity = (id: string): id is City => Object.hasOwn(CITY, id);
