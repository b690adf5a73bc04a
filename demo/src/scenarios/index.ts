export { type FindScript, scenariosArea } from './area';
export { createBackstage } from './backstage';
export { conditions } from './conditions';
export { betweenScenarios, stageable } from './staging';
