package demo;

class ${name} {}
