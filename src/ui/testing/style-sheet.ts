// What Jest loads in place of any style sheet.
export default {};
