package demo;

class Template {
    #type# next = #seed# << 1;
}
