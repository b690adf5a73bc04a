import type { ReactNode } from 'react';
import styles from './hero-scene.module.css';

const PINES = [
  [505, 214, 1.05],
  [552, 208, 1.4],
  [604, 212, 1.1],
  [655, 204, 1.55],
  [712, 210, 1.2],
  [770, 206, 1.6],
  [835, 210, 1.15],
];

/** A studio on a headland at sunrise. Inline, so that the first screen waits for no picture. */
export function HeroScene(): ReactNode {
  return (
    <div className={styles.scene} aria-hidden>
      <svg className={styles.sea} viewBox="0 0 1600 200" preserveAspectRatio="none">
        <path fill="#b9d2c3" d="M0 52c90-10 150-38 240-30s130 24 230 16 150 10 250 22H0z" />
        <path fill="#9cc0ae" d="M0 34c70 2 110 20 200 16s140 6 200 10H0z" />
        <path fill="#8cc4c0" d="M0 59h1600v141H0z" />
        <path fill="#72b3b2" d="M0 92c260-14 420 12 720 2s560-16 880 0v106H0z" />
        <path fill="#579fa2" d="M0 138c300 14 520-16 820-6s500 12 780-4v72H0z" />
        <path
          stroke="#e6f4ee"
          strokeWidth="2"
          strokeLinecap="round"
          opacity=".7"
          d="M120 76h70M420 82h110M250 110h90M610 72h50M40 122h60M680 108h80M900 78h90"
        />
      </svg>
      <svg className={styles.headland} viewBox="0 0 640 400">
        <circle cx="150" cy="190" r="128" fill="#fff6dc" opacity=".45" />
        <path fill="#f7b267" d="M86 259a88 88 0 1 1 128 0z" />
        <path stroke="#fde3b4" strokeWidth="4" strokeLinecap="round" d="M96 268h108M116 280h60" />
        <path
          fill="none"
          stroke="#fff"
          strokeWidth="18"
          strokeLinecap="round"
          opacity=".75"
          d="M10 150h84M44 136h26M330 52h110M368 38h44"
        />
        <path
          fill="none"
          stroke="#4b6b57"
          strokeWidth="2.2"
          strokeLinecap="round"
          d="M226 78q8-8 14 1 7-9 15-2M262 100q6-6 10 1 5-7 11-2"
        />
        <path fill="#fff" d="M28 262v-42l24 42zM24 262v-30l-14 30z" />
        <path fill="#b4491f" d="M6 265h50l-8 8H14z" />
        <path fill="#6f9f7c" d="M380 240c70-60 150-84 260-78s300 20 900 50v188H380z" />
        {PINES.map(([x, y, scale], index) => (
          <path
            key={x}
            transform={`translate(${x} ${y}) scale(${scale})`}
            fill={index % 2 ? '#2e5c3a' : '#437650'}
            d="M0-86l16 30h-7l15 26h-9L31 0H3v24h-6V0h-28l16-30h-9l15-26h-7z"
          />
        ))}
        <path fill="#b89572" d="M150 400l36-70 14-44 40-30h1300v144z" />
        <path
          fill="#4f8459"
          d="M196 290c8-30 40-42 110-44s220-30 340-24 500 10 894 30v148H330c-10-60-70-100-134-110z"
        />
        <path fill="#3a6c46" d="M350 400c30-80 140-128 290-126s500 0 900 20v106z" />
        <path fill="#e9d9bd" d="M420 146h78v100h-78z" />
        <path fill="#ffe2a3" d="M262 140h160v106H262z" />
        <path fill="#fff2cf" d="M318 164h20l30 82h-80z" />
        <path fill="#8a5a3a" d="M446 184h28v62h-28zM226 244h286v9H226z" />
        <path fill="#21452b" d="M244 128l268 12v12l-268-10z" />
        <path fill="#b4491f" d="M318 166a10 10 0 0 1 20 0zM352 216c-2-20 4-27 13-27s13 9 12 27z" />
        <circle cx="363" cy="179" r="9" fill="#e8b08a" />
        <path fill="#21452b" d="M354 177a9.5 9.5 0 1 1 15 9c-4-2-4-8-15-9z" />
        <path
          fill="none"
          stroke="#21452b"
          strokeWidth="4"
          strokeLinecap="round"
          strokeLinejoin="round"
          d="M262 142v102M422 148v96M284 212h58M290 212v32M310 188l7 19h19M382 198v24h-26M372 222v22"
        />
        <path fill="none" stroke="#21452b" d="M328 144v14" />
        <path
          fill="none"
          stroke="#b4491f"
          strokeWidth="6"
          strokeLinecap="round"
          d="M360 197l-8 9h-12"
        />
        <path
          fill="none"
          stroke="#35506b"
          strokeWidth="7"
          strokeLinecap="round"
          strokeLinejoin="round"
          d="M372 217h-24l-3 23"
        />
        <path
          fill="#437650"
          d="M404 232c-12-10-10-24-8-28 6 6 8 14 8 20 0-10 4-18 10-22 2 10-2 24-10 30z"
        />
        <path fill="#c9744a" d="M396 230h16l-2 14h-12zM292 202h8v8h-8z" />
      </svg>
    </div>
  );
}
