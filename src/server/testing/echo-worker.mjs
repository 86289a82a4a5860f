export default (question) => question;
