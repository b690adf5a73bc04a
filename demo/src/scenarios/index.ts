export { type FindScript, scenariosArea } from './area';
export { conditions } from './conditions';
export { betweenScenarios, stageable } from './staging';
