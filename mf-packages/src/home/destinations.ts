interface Destination {
  destination: string;
  note: string;
  sky: string;
  /** Filled outlines on a 120 × 140 canvas, from back to front. */
  layers: [fill: string, outline: string][];
}

const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const pine = (x: number, y: number): string =>
  `M${x} ${y - 34}l7 13h-3l7 11h-4l6 10h-12v8h-2v-8h-12l6-10h-4l7-11h-3z`;

export const DESTINATIONS: Destination[] = [
  {
    destination: '제주',
    note: '오름과 귤밭 사이',
    sky: 'linear-gradient(#cfe6e4, #fbf1da 60%)',
    layers: [
      ['#fff', 'M12 34a6 6 0 0 1 7-7 9 9 0 0 1 17 0 6 6 0 0 1 7 7z'],
      ['#9cc0ae', 'M0 84c26-8 38-24 48-34l9 3 9-4c12 14 30 28 54 34v57H0z'],
      ['#6f9f7c', 'M0 92c24-14 44-10 64 2s40 0 56-4v50H0z'],
      ['#f2cd5c', 'M0 112c40-12 80-8 120 2v26H0z'],
      ['#6b4a32', 'M88 96h4v26h-4z'],
      ['#2e5c3a', disc(90, 86, 17) + disc(78, 95, 9) + disc(102, 95, 9)],
      [
        '#f59a3c',
        disc(84, 80, 3) + disc(97, 84, 3) + disc(79, 94, 3) + disc(91, 94, 3) + disc(103, 96, 3),
      ],
      [
        '#48524d',
        [4, 17, 30, 43].map((x) => disc(x, 136, 7)).join('') + disc(10, 126, 6) + disc(23, 126, 6),
      ],
    ],
  },
  {
    destination: '강원 강릉',
    note: '솔숲 너머 동해',
    sky: 'linear-gradient(#f9d9c0, #fdf0d5 60%)',
    layers: [
      ['#f59a5c', disc(48, 72, 22)],
      ['#8cc4c0', 'M0 78h120v62H0z'],
      ['#fde3b4', 'M32 82h32v2H32zM39 88h18v2H39z'],
      ['#579fa2', 'M0 98c30-6 60 6 120-2v44H0z'],
      ['#fff', 'M0 124c40 2 70-20 120-20v36H0z'],
      ['#efdcb4', 'M0 129c40 2 70-20 120-20v31H0z'],
      ['#437650', pine(86, 116)],
      ['#2e5c3a', pine(105, 122)],
    ],
  },
  {
    destination: '강원 평창',
    note: '집중하기 좋은 숲',
    sky: 'linear-gradient(#d5e3ee, #eef4ec 60%)',
    layers: [
      ['#9db7b8', 'M0 80l20-22 14 12 34-42 52 58v54H0z'],
      ['#fff', 'M68 28l16 18-9-2-6 7-6-7-9 2z'],
      ['#6f9f7c', 'M0 96c30-20 60-10 80-2s30-4 40-8v54H0z'],
      ['#4f8459', 'M0 120c40-12 80-10 120 0v20H0z'],
      ['#8a5a3a', 'M52 122l20-36 20 36z'],
      ['#ffe2a3', 'M63 122l9-18 9 18z'],
      ['#21452b', pine(14, 120) + pine(35, 128) + pine(107, 126)],
    ],
  },
  {
    destination: '부산',
    note: '퇴근하면 밤바다',
    sky: 'linear-gradient(#35506b, #b98c94 55%, #f7c59a 72%)',
    layers: [
      ['#fff2cf', disc(92, 26, 8)],
      [
        '#4a5878',
        'M4 100V62h11v38zM18 100V48h12v52zM52 100V70h10v30zM94 100V56h11v44zM108 100V68h12v32z',
      ],
      ['#2c4a63', 'M0 100h120v40H0z'],
      ['#fff2cf', 'M0 94h120v2H0zM35 62h3v42h-3zM82 62h3v42h-3z'],
      ['#ffd98a', 'M0 90q24-4 36-28 24 42 48 0 12 24 36 28v2q-24-4-36-27-24 40-48 0Q24 88 0 92z'],
      [
        '#d9b77c',
        'M28 110h17v2H28zM32 118h10v2H32zM75 110h17v2H75zM79 118h10v2H79zM52 126h16v2H52z',
      ],
    ],
  },
  {
    destination: '전북 전주',
    note: '한옥 마루에서',
    sky: 'linear-gradient(#f6e3c2, #fbf3e0 60%)',
    layers: [
      ['#e9895a', disc(30, 36, 12)],
      ['#c3d2b0', 'M0 76c30-20 50-6 70-14s36-6 50 4v74H0z'],
      ['#e9b949', disc(104, 66, 18) + disc(92, 56, 10)],
      ['#dcc7a0', 'M0 116h120v24H0z'],
      ['#fffaf0', 'M22 86h76v30H22z'],
      ['#f3cf8c', 'M29 94h13v20H29zM51 94h18v20H51zM78 94h13v20H78z'],
      ['#8a5a3a', 'M21 86h4v30h-4zM45 86h3v30h-3zM72 86h3v30h-3zM95 86h4v30h-4zM17 114h86v4H17z'],
      ['#3d4a4f', 'M6 78q20 2 28-16 26 6 52 0 8 18 28 16-4 12-20 12H26Q10 90 6 78z'],
    ],
  },
  {
    destination: '전남 여수',
    note: '섬과 등대의 도시',
    sky: 'linear-gradient(#bfdfea, #eef6f0 60%)',
    layers: [
      ['#9cc0ae', 'M0 84c10-16 24-16 36 0zM30 84c8-9 18-9 28 0z'],
      ['#72b3b2', 'M0 83h120v57H0z'],
      ['#4a949b', 'M0 110c40-8 70 6 120 0v30H0z'],
      ['#fff', 'M78 104l4-52h12l4 52zM28 104V86l12 18zM26 104V92l-7 12z'],
      ['#ffe2a3', 'M83 42h10v9H83z'],
      ['#c4502a', 'M80 43l8-9 8 9zM79 50h18v4H79zM80.6 70h14.8l.8 10H79.8zM17 106h25l-4 4H21z'],
      ['#3a6c46', 'M44 140c8-26 26-40 46-40 12 0 22 4 30 10v30z'],
    ],
  },
];
